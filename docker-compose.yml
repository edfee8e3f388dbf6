# `docker compose up --build` serves Dawnboard on http://localhost:3000. Settings come from the shell or a .env file.
name: dawnboard

services:
  app:
    build: .
    restart: unless-stopped
    init: true
    ports:
      # Set HOST=0.0.0.0 to let other machines in.
      - "${HOST:-127.0.0.1}:${PORT:-3000}:3000"
    environment:
      DATABASE_URL: postgres://dawnboard@database:5432/dawnboard
      # Apart from the address, where some characters would need encoding.
      PGPASSWORD: ${POSTGRES_PASSWORD:-dawnboard}
      # Passed on only where they are set.
      ADMIN_TOKEN:
      METRICS_TOKEN:
      SEED_SECRET:
      TIME_ZONE:
      PUBLIC_URL:
      CORS_ORIGINS:
      SUDOKUPAD_URL:
      MIN_MS_PER_MOVE:
      RATE_LIMITS:
      BUSY_AFTER_MS:
      TRUSTED_PROXIES:
      PUSH_HOSTS:
      OIDC_ISSUER:
      OIDC_CLIENT_ID:
      OIDC_CLIENT_SECRET:
      OIDC_ALLOWED_DOMAINS:
      DATABASE_POOL_SIZE:
      LOG_LEVEL:
    depends_on:
      database:
        condition: service_healthy

  # It publishes no port, so only the app can reach it.
  database:
    image: postgres:17-alpine
    restart: unless-stopped
    environment:
      POSTGRES_USER: dawnboard
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-dawnboard}
      POSTGRES_DB: dawnboard
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, because the image first runs a temporary server that answers only on its Unix socket.
      test: ["CMD", "pg_isready", "--host=127.0.0.1", "--username=dawnboard", "--dbname=dawnboard"]
      interval: 5s
      timeout: 5s
      retries: 12

volumes:
  database:
