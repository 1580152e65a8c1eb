#!/bin/sh
# Runs conda-forge's OpenSearch on loopback, in the foreground, installing it first if need be.
#
#   scripts/opensearch.sh install
#   scripts/opensearch.sh run [PORT]     (9200; its data is deleted when it stops)
#
# It needs micromamba and Java 17 or later. OPENSEARCH_DIR says where it is kept.
set -eu

VERSION=2.19.1
PREFIX=${OPENSEARCH_DIR:-${XDG_CACHE_HOME:-$HOME/.cache}/gastgraph/opensearch-$VERSION}

need() {
    command -v "$1" >/dev/null || { echo "$0: $1 is missing. Install $2." >&2; exit 2; }
}

install() {
    need java "Java 17 or later"
    [ ! -e "$PREFIX/ready" ] || return 0
    need micromamba micromamba
    need python3 Python
    # Given the package's own address, micromamba leaves out the JDK, which not every platform has.
    package=$(micromamba search --json --override-channels -c conda-forge "opensearch=$VERSION" |
        python3 -c 'import json, sys; print(json.load(sys.stdin)["result"]["pkgs"][0]["url"])')
    micromamba create --yes --quiet --prefix "$PREFIX/env" "$package" >&2
    touch "$PREFIX/ready"
}

run() {
    port=${1:-9200}
    work=$(mktemp -d)
    trap 'rm -rf "$work"' EXIT
    # A copy, because the server writes into its home, and the user that runs it may not reach the cache.
    cp -RL "$PREFIX/env/libexec/opensearch" "$work/home"
    mkdir -p "$work/home/plugins" "$work/home/logs" "$work/tmp"
    rm -rf "$work/home/modules/ingest-geoip"
    unprivileged=
    if [ "$(id -u)" = 0 ]; then # OpenSearch refuses to run as root.
        chown -R nobody "$work"
        unprivileged="setpriv --reuid=nobody --regid=$(id -g nobody) --clear-groups"
    fi
    java=$(java -XshowSettings:properties -version 2>&1 | sed -n 's/^ *java.home = //p')
    cd "$work/home"
    # Java's optimising compiler costs more time than it saves in a short run.
    options="-Xms512m -Xmx512m -XX:TieredStopAtLevel=1"
    OPENSEARCH_JAVA_HOME=$java OPENSEARCH_TMPDIR=$work/tmp OPENSEARCH_JAVA_OPTS=$options \
        $unprivileged bin/opensearch -Ediscovery.type=single-node -Enetwork.host=127.0.0.1 -Ehttp.port="$port" \
        -Ecluster.routing.allocation.disk.threshold_enabled=false &
    server=$!
    trap 'kill "$server" 2>/dev/null; wait "$server" || true; exit 0' INT TERM
    wait "$server"
}

case ${1:-} in
install) install ;;
run) install; run "${2:-}" ;;
*) echo "Usage: $0 install | run [PORT]" >&2; exit 2 ;;
esac
