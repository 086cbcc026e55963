# For a host that has a reverse proxy already. No port is published, and the two containers share no network:
# the proxy joins both, and sends each path to coinop-server:3000 or coinop-website:8080 as deploy/proxies shows.
#   docker compose -f docker-compose.yml -f docker-compose.proxy.yml up -d
services:
  website:
    ports: !reset []
    networks:
      website:
        aliases: [coinop-website]
    environment:
      # Not "server", which on a shared network may be somebody else's.
      COINOP_API: coinop-server:3000

  server:
    networks:
      server:
        aliases: [coinop-server]

networks:
  website:
    name: ${COINOP_WEBSITE_NETWORK:-actionBlocks_website}
    external: true
  server:
    name: ${COINOP_SERVER_NETWORK:-actionBlocks_server}
    external: true
