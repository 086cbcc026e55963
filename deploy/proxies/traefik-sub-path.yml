# Coinop at https://example.com/games/arcade/. Set COINOP_BASE_PATH=/games/arcade; the proxy passes the whole path on.
# For Traefik 3's file provider. Add your certificate resolver under each "tls".
http:
  routers:
    # The server also answers the links that people share, so that chats can preview them.
    coinop-server:
      rule: Host(`example.com`) && PathRegexp(`^/games/arcade/(healthz$|(api|ws|r|w|replay|maker/g)/)`)
      service: coinop-server
      tls: {}
    coinop-website:
      rule: Host(`example.com`) && PathPrefix(`/games/arcade`)
      service: coinop-website
      tls: {}
  services:
    coinop-server:
      loadBalancer:
        servers:
          - url: http://coinop-server:3000
    coinop-website:
      loadBalancer:
        servers:
          - url: http://coinop-website:8080
