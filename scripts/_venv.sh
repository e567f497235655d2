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

# install_into FOLDER ARGUMENTS...: make the environment if need be, and install with uv, or else pip.
install_into() {
    local python="$1/bin/python"
    if uv --version >/dev/null 2>&1; then
        [ -x "$python" ] || uv venv --quiet --python '>=3.11' "$1"
        uv pip install --quiet --compile-bytecode --python "$python" "${@:2}"
    else
        "$python" -m pip --version >/dev/null 2>&1 || "$(find_python)" -m venv "$1"
        "$python" -m pip install --quiet "${@:2}"
    fi >&2
}

ensure_venv() {
    local stamp="$venv/installed${1:+-extras}.toml"
    cmp -s "$root/pyproject.toml" "$stamp" && return
    echo "Installing mdarisk into $venv" >&2
    install_into "$venv" --editable "$root${1:+[$1]}"
    "$venv/bin/python" -m compileall -q "$root/mdarisk"
    cp "$root/pyproject.toml" "$stamp"
    cp "$root/pyproject.toml" "$venv/installed.toml"
}
