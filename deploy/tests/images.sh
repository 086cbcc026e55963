#!/usr/bin/env bash
# Builds both Dockerfiles with buildah, runs the two containers on loopback, and plays a match through them.
# It needs root, buildah and nginx, and no registry: the base images are stand-ins made of this machine's programs.
set -euo pipefail
cd "$(dirname "$0")/../.."
work=$(mktemp -d)
chmod 755 "$work"
started=()
trap 'for pid in "${started[@]}"; do kill -- "-$pid" 2>/dev/null || true; done; wait; rm -rf "$work"' EXIT
buildah=(buildah --root "$work/store" --runroot "$work/run" --storage-driver vfs)

# stand_in NAME USER PROGRAM...: an image with those programs, their libraries, and a user of that name.
stand_in() {
  local name=$1 user=$2 root=$work/$1
  shift 2
  mkdir -p "$root"/{bin,etc,root,tmp,usr/bin,usr/local/bin}
  chmod 1777 "$root/tmp"
  for program in sh env cp ln mkdir mktemp chown chmod dirname uname sed awk grep tr "$@"; do
    path=$(type -P "$program")
    cp -L "$path" "$root/usr/bin/$program"
    ldd "$path" | grep -o '/[^ ]*' | xargs -I{} cp -Ln --parents {} "$root"
  done
  ln -s /usr/bin/sh "$root/bin/sh"
  printf 'root:x:0:0::/root:/bin/sh\n%s:x:1000:1000::/tmp:/bin/sh\n' "$user" >"$root/etc/passwd"
  printf 'root:x:0:\n%s:x:1000:\n' "$user" >"$root/etc/group"
  if [ "$name" = node ]; then
    cp -r "$(dirname "$(dirname "$(readlink -f "$(type -P npm)")")")" "$root/npm"
    for tool in npm npx; do ln -s "/npm/bin/$tool-cli.js" "$root/usr/bin/$tool"; done
    cp -L --parents /etc/ssl/certs/ca-certificates.crt /usr/bin/ldd /lib/*/lib{dl.so.2,pthread.so.0,rt.so.1,util.so.1} "$root"
  fi
  printf 'FROM scratch\nCOPY . /\nENV PATH=/usr/local/bin:/usr/bin NODE_EXTRA_CA_CERTS=/etc/ssl/certs/ca-certificates.crt\n' >"$work/Dockerfile"
  build "$name" "$work/Dockerfile" "$root"
}

build() {
  "${buildah[@]}" bud --pull-never --isolation chroot --format docker -t "localhost/$1" -f "$2" \
    --build-arg NODE_IMAGE=localhost/node --build-arg NGINX_IMAGE=localhost/nginx "$3"
}

# run IMAGE [--env NAME=VALUE]...: starts the image's own entry point, as its own user.
run() {
  local image=localhost/$1
  shift
  read -ra entry < <("${buildah[@]}" inspect --type image --format '{{range .OCIv1.Config.Entrypoint}}{{.}} {{end}}{{range .OCIv1.Config.Cmd}}{{.}} {{end}}' "$image"; echo)
  setsid "${buildah[@]}" run --isolation chroot "$@" "$("${buildah[@]}" from --pull-never "$image")" -- "${entry[@]}" &
  started+=($!)
}

stand_in node node node
stand_in nginx nginx nginx
build server Dockerfile.server .
build website Dockerfile.client .
run server --env COINOP_HOST=127.0.0.1 --env COINOP_PORT=23000 --env COINOP_SPEED=50
run website --env COINOP_LISTEN=127.0.0.1:28080 --env COINOP_API=127.0.0.1:23000 --env COINOP_RESOLVER=127.0.0.1

npx tsx --eval "
import { SocketClient, until } from './packages/server/src/testing/socket-client';
(async () => {
  const url = 'http://127.0.0.1:28080';
  await until(() => fetch(url + '/healthz').then(({ ok }) => ok, () => false), 'the containers', 120000);
  if (!(await (await fetch(url)).text()).includes('<title>Coinop')) throw new Error('There is no page.');
  const host = await SocketClient.create(url, { game: 'invaders' });
  host.send({ type: 'start' });
  const { match, saved } = await until(() => host.result);
  if (!saved || !(await fetch(url + '/api/v1/replays/' + match)).ok) throw new Error('The match was not stored.');
  process.exit(0);
})();"

health=$("${buildah[@]}" inspect --type image --format '{{index .Docker.Config.Healthcheck.Test 3}}' localhost/server)
COINOP_PORT=23000 node -e "$health"
echo 'Both images were built, a match was played and stored through them, and the health check passes.'
