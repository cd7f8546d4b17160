#!/bin/sh
# Makes .venv with the Python that is named, or else with one that suits. A good .venv is kept.

check='import sys; sys.exit(sys.version_info < (3, 11))'
# Her voice's libraries are slow to reach every platform on a new Python.
tested='import sys; sys.exit(not (3, 11) <= sys.version_info < (3, 14))'

.venv/bin/python -c "import pip; $check" 2>/dev/null && exit

# try TEST PYTHON
try() {
    "$2" -c "$1" >/dev/null 2>&1 && exec "$2" -m venv --clear .venv
}

if [ $# -gt 0 ]; then
    try "$check" "$1"
    echo "PYTHON=$1 is not Python 3.11 or later." >&2
    exit 1
fi
for python in python3 python3.13 python3.12 python3.11; do
    try "$tested" "$python"
done
try "$check" "$(uv python find --system --no-project '>=3.11,<3.14' 2>/dev/null)"
try "$check" python3
cat >&2 <<END
The Chain Game needs Python 3.11 or later, and python3 is $(python3 --version 2>/dev/null || echo missing).
Install Python 3.13 from python.org and run this again, or name one: make PYTHON=/path/to/python
README.md also has a way that needs no Python.
END
exit 1
