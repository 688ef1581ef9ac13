# One server on SQLite:              docker compose up -d
# Two on PostgreSQL, behind Caddy:   docker compose --profile club up -d caddy
# The host's key stays out of the logs: docker compose exec tablee cat /data/host-key
name: tablee

x-club-server: &club-server
  build: .
  profiles: [club]
  restart: unless-stopped
  environment:
    TABLEE_DATABASE: postgresql://tablee:${POSTGRES_PASSWORD:-tablee}@postgres/tablee
    TABLEE_PUBLIC_URL: ${TABLEE_PUBLIC_URL:-http://localhost}
    TABLEE_SHOW_KEY: "false"
    # It publishes no port, so only Caddy can reach it.
    TABLEE_PROXIES: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16
  volumes: [club-data:/data]
  depends_on:
    postgres: { condition: service_healthy }

services:
  tablee:
    build: .
    restart: unless-stopped
    environment:
      TABLEE_PUBLIC_URL: ${TABLEE_PUBLIC_URL:-http://localhost:8000}
      TABLEE_SHOW_KEY: "false"
    ports: ["8000:8000"]
    volumes: [data:/data]

  one: *club-server
  two: *club-server

  postgres:
    image: postgres:17
    profiles: [club]
    restart: unless-stopped
    environment:
      POSTGRES_USER: tablee
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-tablee}
    volumes: [postgres:/var/lib/postgresql/data]
    healthcheck:
      # Over TCP: while it sets itself up, it answers on its socket alone.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=tablee]
      interval: 5s

  caddy:
    image: caddy:2
    profiles: [club]
    restart: unless-stopped
    ports: ["80:80", "443:443"]
    environment:
      PUBLIC_URL: ${TABLEE_PUBLIC_URL:-http://localhost}
    # A site's address with a path would match that path alone, so the path is cut off.
    command:
      - sh
      - -c
      - |
        export SITE=$$(echo "$$PUBLIC_URL" | cut -d/ -f1-3)
        exec caddy run --config /etc/caddy/Caddyfile --adapter caddyfile
    configs: [{ source: caddyfile, target: /etc/caddy/Caddyfile }]
    volumes: [caddy:/data]
    depends_on: [one, two]

configs:
  caddyfile:
    content: |
      {
        # Sign-in links hold their secret in the address.
        log {
          format filter {
            wrap json
            fields {
              request>uri regexp (?i)(/seat/|/join/|[?%]).* $$1
              request>headers delete
            }
          }
        }
      }

      {$$SITE} {
        reverse_proxy one:8000 two:8000 {
          lb_try_duration 5s
          health_uri /healthz
          health_interval 5s
        }
      }

volumes:
  data:
  club-data:
  postgres:
  caddy:
