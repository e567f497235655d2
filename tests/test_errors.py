import pickle
from concurrent.futures import ThreadPoolExecutor

import pytest

from mdarisk.errors import InputError, MdariskWarning, on_the_command_line, spelled, warn, within

STUDY = {"max_tokens": "`score.max_tokens`"}


def fail():
    raise InputError("The reply to {--max-tokens} was cut.", "Raise {max_tokens} or {jobs}.")


def test_an_error_carries_its_settings_and_spells_them_as_keywords():
    with pytest.raises(InputError) as caught:
        fail()
    error = pickle.loads(pickle.dumps(caught.value))
    assert error.settings == ["max_tokens", "jobs"]
    assert str(error) == "The reply to {--max-tokens} was cut. Raise `max_tokens` or `jobs`."


def test_the_command_line_spells_them_as_flags_even_across_threads():
    with pytest.raises(InputError) as caught, on_the_command_line(), ThreadPoolExecutor() as pool:
        assert spelled("test_from") == "--test-from"
        pool.submit(fail).result()
    assert str(caught.value).endswith("Raise --max-tokens or --jobs.")
    assert spelled("test_from") == "`test_from`"


def test_a_study_spells_them_its_own_way_even_across_threads():
    with pytest.raises(InputError) as caught, within(spelling=STUDY), within("Table 5"), ThreadPoolExecutor() as pool:
        pool.submit(fail).result()
    assert str(caught.value) == "Table 5: The reply to {--max-tokens} was cut. Raise `score.max_tokens` or `jobs`."


def test_a_warning_is_worded_in_the_same_way():
    with pytest.warns(MdariskWarning, match="^Table 5: Cut. Raise `score.max_tokens`$"), within("Table 5", STUDY):
        warn("Cut.", "Raise {max_tokens}")
