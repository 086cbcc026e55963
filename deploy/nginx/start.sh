#!/bin/sh
# Starts the website container: fills nginx.conf in from the settings in docs/settings.md, and runs nginx.
set -euf

base_path=${COINOP_BASE_PATH:-}
base_path=${base_path%/}
api=${COINOP_API:-server:3000}
processes=${COINOP_PROCESSES:-main=$api}
outer_proxies=${COINOP_OUTER_PROXIES:-}
# The server checks this setting. Here it only says where a link preview's picture is.
page_origin=$(printf '%s\n' "${COINOP_PUBLIC_URL:-}" | sed -En '1s|^(https?://[][A-Za-z0-9_.:-]+)(/.*)?$|\1|p')
listen=${COINOP_LISTEN:-8080}
resolver=${COINOP_RESOLVER:-$(awk '$1 == "nameserver" { print ($2 ~ /:/ ? "[" $2 "]" : $2); exit }' /etc/resolv.conf)}
page_dir=${COINOP_PAGE_DIR:-/srv/coinop}
run_dir=$(mktemp -d)

# check NAME VALUE PATTERN EXAMPLE
check() {
  if [ "$(printf '%s\n' "$2" | grep -Ecvx "$3")" != 0 ]; then
    echo "coinop: $1 is wrong: it must look like $4" >&2
    exit 1
  fi
}
address='[A-Za-z0-9_.-]+:[0-9]+'
check COINOP_BASE_PATH "$base_path" '(/[A-Za-z0-9_~-][A-Za-z0-9_.~-]*)*' /games/arcade
check COINOP_API "$api" "$address" server:3000
check COINOP_PROCESSES "$processes" "([a-z0-9-]+=$address[ ,]*)+" 'one=server-1:3000 two=server-2:3000'
check COINOP_OUTER_PROXIES "$outer_proxies" '([0-9A-Fa-f.:/]+[ ,]*)*' '172.16.0.0/12 192.168.1.5'
check COINOP_LISTEN "$listen" '([0-9.]+:)?[0-9]+' 8080
check COINOP_RESOLVER "$resolver" '[][0-9A-Za-z.:%]+' 127.0.0.11

process_lines=
for process in $(echo "$processes" | tr , ' '); do process_lines="$process_lines ~^${process%%=*}\$ ${process#*=};"; done
proxy_lines=
listed_lines=
for proxy in $(echo "$outer_proxies" | tr , ' '); do
  proxy_lines="$proxy_lines set_real_ip_from $proxy;"
  listed_lines="$listed_lines $proxy listed;"
done

chmod 755 "$run_dir"
sed -e "s|<base href=\"/\"|<base href=\"$base_path/\"|" -e 's|</head>|<!--# include virtual="/.preview" -->&|' \
  "$page_dir/index.html" >"$run_dir/index.html"
sed -e "s|@BASE_PATH@|$base_path|g" -e "s|@API@|$api|" -e "s|@PROCESSES@|$process_lines|" \
  -e "s|@OUTER_PROXIES@|$proxy_lines|" -e "s|@LISTEN@|$listen|" -e "s|@RESOLVER@|$resolver|" \
  -e "s|@LISTED_PROXIES@|$listed_lines|" -e "s|@PAGE_ORIGIN@|${page_origin:-\$page_scheme://\$http_host}|" \
  -e "s|@PAGE_DIR@|$page_dir|" -e "s|@RUN_DIR@|$run_dir|" "$(dirname "$0")/nginx.conf" >"$run_dir/nginx.conf"
# Each player takes two of nginx's files, and the usual soft limit is 1024.
ulimit -n "$(ulimit -Hn)" 2>/dev/null || true
exec nginx -e stderr -c "$run_dir/nginx.conf"
