#!/usr/bin/env bash
# Builds and times the Python and JavaScript packages.
. tests/lib.sh
python_tools
js_tools

pip install -q --no-deps --target "$WORK" ./bindings/python
PYTHONPATH=$WORK python benches/package.py "$LIB/libdungeon.so"
echo
with_wasm make -s site
node benches/package.mjs
echo
CHROMIUM=$(command -v chromium) node benches/page.mjs "$TARGET/site"
