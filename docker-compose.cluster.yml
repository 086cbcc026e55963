# Three servers on PostgreSQL behind nginx, at http://localhost:8080. Set POSTGRES_PASSWORD in .env first.
#   docker compose -f docker-compose.cluster.yml up -d
# For one more server, copy a block below and add it to COINOP_PROCESSES.
name: coinop

x-server: &server
  extends:
    file: docker-compose.yml
    service: server
  depends_on:
    postgres:
      condition: service_healthy
  networks:
    default:
      # One name for all of them, over which nginx spreads the API's requests.
      aliases: [server]

x-database: &database
  DATABASE_URL: postgres://coinop:${POSTGRES_PASSWORD:?set it in .env, in letters and digits}@postgres/coinop

services:
  website:
    extends:
      file: docker-compose.yml
      service: website
    environment:
      COINOP_PROCESSES: one=server-1:3000 two=server-2:3000 three=server-3:3000

  server-1:
    <<: *server
    environment: { <<: *database, COINOP_NAME: one, COINOP_ADDRESS: "http://server-1:3000" }
  server-2:
    <<: *server
    environment: { <<: *database, COINOP_NAME: two, COINOP_ADDRESS: "http://server-2:3000" }
  server-3:
    <<: *server
    environment: { <<: *database, COINOP_NAME: three, COINOP_ADDRESS: "http://server-3:3000" }

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: coinop
      POSTGRES_PASSWORD:
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, coinop]
      interval: 2s
      retries: 30

volumes:
  # A single server's SQLite data, which `coinop move-to-postgres` reads.
  data:
  postgres:
