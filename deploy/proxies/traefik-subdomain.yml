# Coinop at https://arcade.example.com.
# For Traefik 3's file provider. Add your certificate resolver under each "tls".
http:
  routers:
    # The server also answers the links that people share, so that chats can preview them.
    coinop-server:
      rule: Host(`arcade.example.com`) && PathRegexp(`^/(healthz$|(api|ws|r|w|replay|maker/g)/)`)
      service: coinop-server
      tls: {}
    coinop-website:
      rule: Host(`arcade.example.com`)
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
