#!/bin/sh
# The Debian packages that the tests use.
#
#   scripts/debian-packages.sh check      names those that are missing, and fails if there are any
#   scripts/debian-packages.sh install
set -eu

# Each with a program of it. For `check`, that program will do wherever it came from.
PACKAGES="chromium:chromium curl:curl default-jre-headless:java docker-compose:docker-compose fonts-liberation:
postgresql: virtuoso-opensource-7-bin:virtuoso-t wget:wget"

case ${1:-} in
check) command -v dpkg-query >/dev/null || exit 0 ;; # on another system, the tests say what they lack
install) ;;
*) echo "Usage: $0 check | install" >&2; exit 2 ;;
esac

missing=
for entry in $PACKAGES; do
    package=${entry%:*} program=${entry#*:}
    if [ "$1" = check ] && [ -n "$program" ] && command -v "$program" >/dev/null; then
        continue
    fi
    dpkg-query --show --showformat '${db:Status-Status}' "$package" 2>/dev/null | grep -qx installed || missing="$missing $package"
done
[ -n "$missing" ] || exit 0

if [ "$1" = check ]; then
    echo "Missing Debian packages:$missing. Run: scripts/debian-packages.sh install" >&2
    exit 2
fi
as_root=$([ "$(id -u)" = 0 ] || echo sudo)
# The tests start their own servers, so PostgreSQL's package is to make and start none.
$as_root mkdir -p /etc/postgresql-common/createcluster.d
echo "create_main_cluster = false" | $as_root tee /etc/postgresql-common/createcluster.d/gastgraph.conf >/dev/null
$as_root apt-get update -qq
$as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends $missing >/dev/null
