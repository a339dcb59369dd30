#!/usr/bin/env bash
# The Lua and C# bindings, and the game. WITH_DOTNET=1 adds current .NET to Mono.
. tests/lib.sh

export LD_LIBRARY_PATH=$LIB
binding=$PWD/bindings/csharp/Dungeon.cs
route=$(cat tests/expected/route.txt)

bash tests/engines/layout.sh >"$WORK/layout"
check "the header's layout is read" grep -qx "DungeonStep.hp_after 16" "$WORK/layout"

# The binding's declarations, as C types that the header's functions must have.
prototypes() {
    sed -n '/^ffi.cdef(/,/^]])/p' bindings/lua/dungeon.lua | sed '1d;$d' | tr '\n;' ' \n' |
        sed -E 's/const void/const DungeonOptions/; s/void \*/DungeonStep */; s/dungeon_lua_([a-z_]*)(.*)__asm__."(.*)".*/(*\1)\2 = \3;/' >"$WORK/prototypes.c"
    grep -q '= dungeon_simd;' "$WORK/prototypes.c" && "$CC" "${STRICT[@]}" -include dungeon.h -fsyntax-only "$WORK/prototypes.c"
}
check "the Lua declarations match the header" prototypes
LUA_PATH='bindings/lua/?.lua;;' check "the Lua binding" luajit tests/engines/binding.lua "$WORK/layout"
LUA_PATH='bindings/lua/?.lua;;' check "the shared cases in Lua" luajit tests/engines/cases.lua

# Laid out as a player gets it: the binding inside the archive, and the library beside it.
play() {
    cp -r examples/love "$WORK/game"
    mv "$WORK/game/main.lua" "$WORK/game/real_main.lua"
    cp tests/engines/play.lua "$WORK/game/main.lua"
    cp bindings/lua/dungeon.lua "$WORK/game"
    (cd "$WORK/game" && zip -q ../game.love ./*)
    cp "$LIB/libdungeon.so" "$WORK"
    LD_LIBRARY_PATH='' XDG_DATA_HOME=$WORK timeout 300 xvfb-run -a love "$WORK/game.love" 174
}
check "the game" prints played play
check "the game's screenshot" cp "$WORK/love/dungeon/screenshot.png" "$TARGET"

echo "This is no library, although it is long enough to hold the header of one." >"$WORK/libdungeon.so"
LD_LIBRARY_PATH='' LUA_PATH='bindings/lua/?.lua' check "why the library beside a game fails" refuses "invalid ELF header" \
    luajit -e "local function here() return '$WORK' end
        love = { filesystem = { getSource = here, getSourceBaseDirectory = here } } require('dungeon')"
rm "$WORK/libdungeon.so"

# on_mono SOURCE...
on_mono() {
    mcs -langversion:latest -warnaserror -out:"$WORK/program.exe" "$binding" "$@" && mono "$WORK/program.exe" "$WORK/layout"
}
check "C# on Mono" on_mono tests/engines/*.cs
check "the C# example on Mono" prints "$route" on_mono examples/csharp/Program.cs

# imports_from LIBRARY SYMBOLS [PRELOADED]: the example runs with only that name for the library.
imports_from() {
    mkdir "$WORK/$2" && cp "$LIB/libdungeon.so" "$WORK/$2/lib$1.so" &&
        mcs -langversion:latest -warnaserror -define:"$2" -out:"$WORK/program.exe" "$binding" examples/csharp/Program.cs &&
        LD_LIBRARY_PATH=$WORK/$2 LD_PRELOAD=${3:-} mono "$WORK/program.exe"
}
check "C# with a renamed library" prints "$route" imports_from dungeon_native DUNGEON_NATIVE
check "C# for Unity's web builds" prints "$route" imports_from unused UNITY_WEBGL "$LIB/libdungeon.so"
check "C# in Unity's editor" prints "$route" imports_from dungeon UNITY_WEBGL,UNITY_EDITOR

# dotnet_build FRAMEWORK TYPE SOURCE...: builds as C# 9, with no package source.
dotnet_build() {
    rm -rf "$WORK/project" && mkdir "$WORK/project" && cp "$binding" "${@:3}" "$WORK/project"
    echo '<configuration><packageSources><clear/></packageSources></configuration>' >"$WORK/project/nuget.config"
    echo "<Project Sdk='Microsoft.NET.Sdk'><PropertyGroup><TargetFramework>$1</TargetFramework>
        <OutputType>$2</OutputType><LangVersion>9</LangVersion><UseAppHost>false</UseAppHost>
        </PropertyGroup></Project>" >"$WORK/project/program.csproj"
    dotnet build "$WORK/project" -c Release -o "$WORK/project/out" -warnaserror --disable-build-servers -v q >&2
}
on_dotnet() {
    dotnet_build "net$(dotnet --version | cut -d. -f1).0" Exe "$@" && dotnet "$WORK/project/out/program.dll" "$WORK/layout"
}
if [[ ${WITH_DOTNET:-} ]]; then
    export DOTNET_NOLOGO=1 DOTNET_CLI_TELEMETRY_OPTOUT=1 DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1
    check "C# on .NET" on_dotnet tests/engines/*.cs
    check "the C# example on .NET" prints "$route" on_dotnet examples/csharp/Program.cs
fi
finish
