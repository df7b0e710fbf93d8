# shellcheck shell=bash
# The part of scripts/package that makes a .tar.gz and a .deb.
: "${version:?}" "${built:?}" "${dist:?}" "${work:?}"

# The archive is laid out as a prefix, and the .deb is that prefix as /usr.
name=wallkick-$version-linux-$(uname --machine)
prefix=$work/$name
share=$prefix/share
doc=$share/doc/wallkick
icons=$share/icons/hicolor/256x256/apps
mkdir -p "$prefix/bin" "$icons" \
    "$share"/{applications,mime/packages,man/man1,bash-completion/completions,zsh/site-functions,fish/vendor_completions.d}

# Usage: manual PROGRAM [SUBCOMMAND]
manual() {
    local program=$prefix/bin/$1 page=$1${2:+-$2} summary
    summary=$("$program" "${@:2}" -h | sed -n '1s/\.$//; 1p')
    help2man --no-info --locale=C.UTF-8 --name="$summary" --source="Wallkick $version" \
        --help-option="${*:2} -h" --version-string="$version" --include=packaging/manual.h2m "$program" |
        sed -E "s/^(\.TH )[^ ]+/\1${page^^}/; /^\.SH NAME/{n; s/^[^ ]+/$page/}" |
        gzip -9 --no-name >"$share/man/man1/$page.1.gz"
}

# Usage: add_program BUILT INSTALLED
add_program() {
    local program=$prefix/bin/$2
    install "$built/$1" "$program"
    manual "$2"
    "$program" --completions bash >"$share/bash-completion/completions/$2"
    "$program" --completions zsh >"$share/zsh/site-functions/_$2"
    "$program" --completions fish >"$share/fish/vendor_completions.d/$2.fish"
}

# The help shows this variable's value, and wraps to that width.
unset WALLKICK_DATA
export COLUMNS=1000
add_program wallkick wallkick
add_program wallkick-cli wallkick-cli
add_program examples/snake wallkick-snake
add_program examples/minesweeper wallkick-minesweeper
for command in $("$prefix/bin/wallkick-cli" -h | sed -nE '/^Commands:/,/^$/s/^  ([a-z-]+).*/\1/p'); do
    [[ $command == help ]] || manual wallkick-cli "$command"
done

install --mode=644 packaging/applications/*.desktop "$share/applications"
install --mode=644 packaging/mime/wallkick.xml "$share/mime/packages"
install --mode=644 assets/wallkick/icon.png "$icons/wallkick.png"
for game in snake minesweeper; do
    # A logo is an emblem and then the name.
    convert "assets/$game/logo.png" -crop 256x256+8+12 +repage -strip "$icons/wallkick-$game.png"
done

add_documents "$doc"

archive=$dist/$name.tar.gz
tar --create --gzip --file="$archive" --sort=name --owner=0 --group=0 --directory="$work" "$name"
echo "$archive"

# Debian has its own places for zsh's completions and for our licences.
mv "$share"/zsh/{site-functions,vendor-completions}
rm "$doc"/LICENSE-*
cat packaging/debian/copyright LICENSE-MIT >"$doc/copyright"
install -D --mode=644 packaging/debian/lintian-overrides "$share/lintian/overrides/wallkick"
install -D --mode=644 packaging/debian/control "$work/debian/control"

cd "$work" || exit
cat >debian/changelog <<END
wallkick ($version) unstable; urgency=medium

  * Wallkick $version.

 -- $(sed -n 's/^Maintainer: //p' debian/control)  $(date --rfc-email)
END
gzip -9 --no-name <debian/changelog >"$doc/changelog.gz"
root=debian/wallkick
mkdir -p $root/DEBIAN
mv "$prefix" $root/usr
(cd $root && find usr -type f -exec md5sum {} + >DEBIAN/md5sums)
dpkg-shlibdeps $root/usr/bin/*
dpkg-gencontrol -P$root
deb=$dist/wallkick_${version}_$(dpkg --print-architecture).deb
dpkg-deb --root-owner-group --build $root "$deb" >/dev/null
echo "$deb"
