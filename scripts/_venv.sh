# Sourced by the other scripts. `ensure_venv EXTRAS` makes .venv, and reinstalls when pyproject.toml has changed.
root="$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)"
venv="$root/.venv"

find_python() {
    for name in python3 python3.13 python3.12 python3.11 python; do
        if "$name" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
            echo "$name"
            return
        fi
    done
    echo "mdarisk needs Python 3.11 or later on PATH." >&2
    return 1
}

ensure_venv() {
    local target="$root${1:+[$1]}" stamp="$venv/installed${1:+-extras}.toml"
    cmp -s "$root/pyproject.toml" "$stamp" && return
    echo "Installing mdarisk into $venv" >&2
    if uv --version >/dev/null 2>&1; then
        [ -x "$venv/bin/python" ] || uv venv --quiet --python '>=3.11' "$venv"
        uv pip install --quiet --python "$venv/bin/python" --editable "$target"
    else
        [ -x "$venv/bin/pip" ] || "$(find_python)" -m venv "$venv"
        "$venv/bin/python" -m pip install --quiet --editable "$target"
    fi >&2
    cp "$root/pyproject.toml" "$stamp"
    cp "$root/pyproject.toml" "$venv/installed.toml"
}
