# A live shop on one machine. It reads .env: see docs/running/going-live.md.
name: lbl-shop

x-service: &service
  restart: unless-stopped
  logging:
    driver: local

x-shop-settings: &shop-settings
  SHOP_MODE: ${SHOP_MODE:-live}
  HOST: 0.0.0.0
  PORT: "8000"
  DATA_DIR: /data
  BACKUP_DIR: /backups
  DATABASE_URL: postgres://shop:${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env, to letters and digits}@postgres:5432/shop
  REDIS_URL: redis://redis:6379
  # The shop's port is not published, so only Caddy reaches it, from one of Docker's own ranges.
  TRUSTED_PROXIES: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16

x-shop: &shop
  <<: *service
  build: .
  init: true
  env_file: .env
  volumes:
    - data:/data
    - ${BACKUP_DIR:-backups}:/backups
  # The storefront and the backend have 20 s each to finish what they are doing.
  stop_grace_period: 50s
  healthcheck:
    test: [CMD, lbl-shop, health]
    interval: 30s
    timeout: 15s
    start_period: 5m

services:
  shop:
    <<: *shop
    environment:
      <<: *shop-settings
      SHOP_ROLE: server
    depends_on:
      postgres: { condition: service_healthy }
      redis: { condition: service_healthy }

  worker:
    <<: *shop
    environment:
      <<: *shop-settings
      SHOP_ROLE: worker
    depends_on:
      shop: { condition: service_healthy }

  postgres:
    <<: *service
    image: postgres:17
    # Failed statements hold shoppers' details, and stay out of the log.
    command:
      [postgres, -c, jit=off, -c, log_min_error_statement=panic, -c, log_error_verbosity=terse]
    environment:
      POSTGRES_USER: shop
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes:
      - postgres:/var/lib/postgresql/data
    stop_grace_period: 30s
    healthcheck:
      # Over TCP, as the server that a first start runs for a moment listens only on its socket.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=shop]
      interval: 10s
      start_period: 1m

  redis:
    <<: *service
    image: redis:8-alpine
    command: [redis-server, --appendonly, "yes", --maxmemory-policy, noeviction]
    volumes:
      - redis:/data
    healthcheck:
      test: [CMD, redis-cli, -e, ping]
      interval: 10s

  caddy:
    <<: *service
    image: caddy:2-alpine
    command: [sh, /etc/caddy/start.sh]
    environment:
      PUBLIC_URL: ${PUBLIC_URL:?Set PUBLIC_URL in .env, to the shop's https address}
    ports:
      # IPv4 only: Docker hands IPv6 visitors on under one address of its own, and so one rate limit.
      - 0.0.0.0:80:80
      - 0.0.0.0:443:443
      - 0.0.0.0:443:443/udp
    volumes:
      # The folder, because a file mounted alone stays the old one when git replaces it.
      - ./caddy:/etc/caddy:ro
      - certificates:/data
    depends_on:
      shop: { condition: service_healthy }
    healthcheck:
      test: [CMD, nc, -z, 127.0.0.1, "443"]
      interval: 30s

volumes:
  data:
  backups:
  postgres:
  redis:
  certificates:
