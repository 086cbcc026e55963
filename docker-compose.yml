# `docker compose up` serves the arcade at http://localhost:8080. Settings go in a .env file: see docs/settings.md.
name: coinop

services:
  website:
    build:
      context: .
      dockerfile: Dockerfile.client
    restart: unless-stopped
    ports:
      - ${COINOP_WEBSITE_PORT:-8080}:8080
    environment:
      COINOP_BASE_PATH:
      COINOP_PUBLIC_URL:
      COINOP_OUTER_PROXIES:

  server:
    build:
      context: .
      dockerfile: Dockerfile.server
    restart: unless-stopped
    volumes:
      - data:/data
    environment:
      # The server publishes no port, so whatever reaches it comes from a container's private address.
      COINOP_TRUSTED_PROXIES: ${COINOP_TRUSTED_PROXIES:-uniquelocal}
      COINOP_BASE_PATH:
      COINOP_PUBLIC_URL:
      COINOP_ALLOWED_ORIGINS:
      COINOP_PASSWORD:
      COINOP_ADMIN_PASSWORD:
      COINOP_MAX_ROOMS:
      COINOP_MAX_CONNECTIONS:
      COINOP_MAX_REPLAY_MB:
      COINOP_MAX_DATA_MB:
      COINOP_NO_RATE_LIMIT:
      COINOP_METRICS_PORT:
      COINOP_METRICS_HOST: 0.0.0.0
      COINOP_LOG_LEVEL:

volumes:
  data:
