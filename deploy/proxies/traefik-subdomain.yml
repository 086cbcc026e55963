# Coinop at https://arcade.example.com.
# For Traefik's file provider. Add your certificate resolver under each "tls".
http:
  routers:
    coinop-server:
      rule: Host(`arcade.example.com`) && (PathPrefix(`/api/`) || PathPrefix(`/ws/`))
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
