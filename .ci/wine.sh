# shellcheck shell=bash
# Sourced to build for Windows and to run the result under Wine, with Python for Windows on the search path.

# Without the preloader, a process now and then finds its addresses taken and does not start.
install_packages gcc-mingw-w64-x86-64-win32 wine wine64 wine64-preloader
install_from_conda rust-src --no-deps "rust-src=$(rustc --version | cut -d' ' -f2)"
install_from_conda windows-python --platform win-64 python=3.11
wine_tools=$target/tools/wine
mkdir -p "$wine_tools"

# The standard library is built from its source, so that no second toolchain is needed.
cargo_for_windows() {
  local library=$target/tools/rust-src/lib/rustlib/src/rust/library
  for part in rsbegin rsend; do
    RUSTC_BOOTSTRAP=1 rustc --target x86_64-pc-windows-gnu --emit=obj -o "$wine_tools/$part.o" "$library/rtstartup/$part.rs"
  done
  RUSTC_BOOTSTRAP=1 __CARGO_TESTS_ONLY_SRC_ROOT=$library CARGO_TARGET_X86_64_PC_WINDOWS_GNU_RUNNER=wine \
    CARGO_TARGET_X86_64_PC_WINDOWS_GNU_RUSTFLAGS="-L $wine_tools" CARGO_PROFILE_DEV_DEBUG=false \
    cargo "$1" --locked -Zbuild-std --target x86_64-pc-windows-gnu --target-dir "$target/windows" "${@:2}"
}

windows_path() { echo "Z:${1//\//\\}"; }

export WINEPREFIX=$wine_tools/prefix WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml=;winemenubuilder.exe=' LC_ALL=C.UTF-8
WINEPATH=$(windows_path "$target/tools/windows-python")
export WINEPATH

# Wine's services would hold the pipes of whatever started them, so they are started here, to stay.
start_wine() {
  mkdir -p "$WINEPREFIX"
  wineserver -k || true
  wineserver -p >"$wine_tools/log" 2>&1 </dev/null
  wineboot >>"$wine_tools/log" 2>&1 </dev/null
  # Rust's standard library needs this one function, and Wine 8 lacks it.
  local library=$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll
  [ -e "$library" ] || x86_64-w64-mingw32-gcc -shared -o "$library" -x c - -ladvapi32 <<'END'
#include <windows.h>
#include <ntsecapi.h>
__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE data, SIZE_T size) { return RtlGenRandom(data, size); }
END
}
