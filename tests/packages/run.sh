#!/usr/bin/env bash
# Installs the Python and JavaScript packages outside the checkout, and tests them and the page there.
. tests/lib.sh
python_tools
js_tools

top=$PWD
export TESTS=$top/tests LAYOUT=$WORK/layout
bash tests/engines/layout.sh >"$LAYOUT"
copy_of_the_tree "$WORK/origin"

check "the notices of the wheel" diff bindings/python/THIRD-PARTY-LICENSES <(sh packaging/notices.sh dungeon-python)
check "the notices of the tarball" diff bindings/js/THIRD-PARTY-LICENSES <(sh packaging/notices.sh dungeon)
check "the wheel's licence" cmp LICENSE bindings/python/LICENSE
check "a wheel" maturin build -q --release -m bindings/python/Cargo.toml -o "$WORK"
check "it installs" pip install -q --no-deps --target "$WORK/wheel" "$WORK"/dungeon-*-abi3-*.whl
(
    cd "$WORK"
    export PYTHONPATH=$WORK/wheel
    check "the Python package" pytest -q -p no:cacheprovider "$top/tests/packages/test_python.py"
    check "its stubs" python -m mypy.stubtest --allowlist <(echo dungeon._native.__all__) dungeon._native
    check "its example" prints $'100000 levels, 48397 winnable, 42175 sound\nof the first 1000, the longest takes 59 steps' \
        python "$top/examples/python/score.py" "$TARGET/level.png"
    check "the manual's Python" python -m doctest "$top/docs/packages.md"
    check "pip from git" unoptimised pip install -q --no-deps --target git "git+file://$WORK/origin#subdirectory=bindings/python"
    PYTHONPATH=git check "that package" prints 13 python -c 'import dungeon; print(dungeon.min_hp([[-3, -5], [-7, -4]]))'
)

mkdir "$WORK/js" && echo '{ "type": "module" }' >"$WORK/js/package.json"
check "npm pack" with_wasm npm pack --silent --pack-destination "$WORK" ./bindings/js
check "make site" with_wasm make -s site
cp tests/packages/*.mjs "$WORK/js"
code_in js docs/packages.md | tee "$WORK/js/manual.js" >"$WORK/js/manual.ts"
"$CC" "${STRICT[@]}" tests/cross/record.c tests/c/levels*.c "${SHARED[@]}" -o "$WORK/native"
"$WORK/native" "$WORK/record"
cd "$WORK/js"
check "it installs" npm install --silent --offline --no-audit "$WORK"/dungeon-*.tgz
check "the JavaScript package" node js.test.mjs
check "the manual's JavaScript" prints "$(sed -n 's|.*console.log.* // ||p' manual.js)" node manual.js
check "it is TypeScript too" tsc --strict --noEmit --module nodenext manual.ts
echo 'export default { build: { modulePreload: false, chunkSizeWarningLimit: 2000 } };' >vite.config.js
echo '<script type="module" src="manual.js"></script>' >index.html
check "a Vite build" vite build --logLevel error --config vite.config.js
check "its bundle" prints "$(node manual.js)" node dist/assets/index-*.js
node -e 'import("./node_modules/dungeon/src/wasm.js").then(({ BASE64 }) => fs.writeFileSync("dungeon.wasm", BASE64, "base64"))'
check "its answers are those of this CPU" node "$top/tests/cross/replay.mjs" dungeon.wasm "$WORK/record" simd128

check "the site has the same package" diff -r -x '*.d.ts' "$TARGET/site/dungeon/src" node_modules/dungeon/src
# The page runs on the package from the tarball.
cp -r "$TARGET/site" site && rm -r site/dungeon && cp -r node_modules/dungeon site
ln -s "$top/bindings/js/node_modules/playwright-core" node_modules
exec {log}< <(exec python -u -m http.server --bind 127.0.0.1 --directory site 0 2>/dev/null)
server=$!
trap 'kill $server; rm -rf "$WORK"' EXIT
read -ru "$log" _ _ _ _ _ port _
PAGE=http://127.0.0.1:$port/ CHROMIUM=$(command -v chromium) PICTURE=$TARGET/web.png check "the page" node web.test.mjs
"$CC" "${STRICT[@]}" -I"$top/include" page.c "${SHARED[@]}" -o page
check "its C program" prints 10 ./page
PYTHONPATH=$WORK/wheel check "its Python program" prints 10 python page.py
check "its JavaScript program" prints 10 node page.js
finish
