#!/usr/bin/env bash
# Sets up Wine and Windows' Python, as root on a Debian machine that has Python 3.11 and micromamba.
# A step that is done is not repeated. Everything goes into $SCC_WINE (build/wine by default):
#
#   root/       Debian 13 with Wine 10. Debian 12's Wine 8 cannot open Qt's window.
#   python/     Windows' Python, with the project's dependencies and test tools.
#   stand-ins/  DLLs that Windows has and Wine lacks. They never belong in the installer.
#   tools/      ffmpeg.exe, with which the tests make their videos.
#   prefixes/   One Windows for each $SCC_WINE_PREFIX, made by .ci/wine/run.
set -euo pipefail
cd "$(dirname "$0")/../.."
folder=$(realpath -m "${SCC_WINE:-build/wine}")
mkdir -p "$folder"
export DEBIAN_FRONTEND=noninteractive

command -v micromamba >/dev/null || {
    echo "Install micromamba first: it fetches Windows' Python from conda-forge." >&2
    exit 1
}

tools=(debootstrap debian-archive-keyring gcc-mingw-w64-x86-64-win32 xvfb xauth)
tools+=(fonts-dejavu-core fonts-noto-core fonts-noto-cjk fonts-noto-color-emoji)
if ! dpkg -s "${tools[@]}" >/dev/null 2>&1; then
    apt-get update -qq
    apt-get install -y -qq "${tools[@]}" >/dev/null
fi

# debootstrap removes its own folder once it has finished.
if [ ! -x "$folder/root/usr/bin/apt-get" ] || [ -d "$folder/root/debootstrap" ]; then
    unshare -m debootstrap --variant=minbase trixie "$folder/root" >/dev/null
fi

if ! chroot "$folder/root" dpkg -s wine wine64 fonts-wine >/dev/null 2>&1; then
    unshare -m bash -es "$folder/root" <<'END'
mount --rbind /dev "$1/dev"
mount -t proc proc "$1/proc"
chroot "$1" apt-get install -y -qq --no-install-recommends 'wine=10.*' 'wine64=10.*' fonts-wine </dev/null >/dev/null
END
fi

if [ ! -f "$folder/python/python.exe" ]; then
    micromamba create -y -q --platform win-64 -p "$folder/python" -c conda-forge python=3.12.14 icu=78.3
fi

if [ ! -f "$folder/stand-ins/mscms.dll" ]; then
    mkdir -p "$folder/stand-ins"
    cp "$folder"/python/Library/bin/{icu{uc,in,dt}*,ucrtbase}.dll "$folder/stand-ins"
    x86_64-w64-mingw32-gcc -shared -o "$folder/stand-ins/mscms.dll" .ci/wine/mscms.c
fi

wheels() {
    python3 -m pip install --quiet --disable-pip-version-check --root-user-action ignore --no-compile \
        --platform win_amd64 --python-version 3.12 --only-binary :all: "$@"
}

if [ ! -f "$folder/tools/ffmpeg.exe" ]; then
    wheels --target "$folder/tools" --upgrade --no-deps imageio-ffmpeg==0.8.1
    mv "$folder"/tools/imageio_ffmpeg/binaries/ffmpeg*.exe "$folder/tools/ffmpeg.exe"
fi

# pip reads markers for the system that it runs on, so what only Windows needs is named here.
requirements=$(python3 - <<'END'
import tomllib

with open("pyproject.toml", "rb") as file:
    project = tomllib.load(file)["project"]
tools = [one for one in project["optional-dependencies"]["dev"] if one.startswith(("hypothesis", "pdf", "pytest"))]
for one in [*project["dependencies"], *tools, "grimp==3.21", "pytest-timeout==2.4.0", "colorama==0.4.6", "tzdata"]:
    print(one.partition(";")[0])
END
)
if [ "$requirements" != "$(cat "$folder/python/requirements.txt" 2>/dev/null)" ]; then
    rm -rf "$folder/python/Lib/site-packages"
    wheels --target "$folder/python/Lib/site-packages" -r <(echo "$requirements")
    echo "$requirements" >"$folder/python/requirements.txt"
fi
