# Put DISCORD_TOKEN or TELEGRAM_TOKEN, and a POSTGRES_PASSWORD of letters and digits, in a .env file
# beside this one. Then run `docker compose up --detach`.
services:
  bot:
    build: .
    restart: unless-stopped
    depends_on:
      database:
        condition: service_healthy
    environment:
      DATABASE_URL: postgres://turnstone:${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD in .env}@database/turnstone
      DISCORD_TOKEN:
      TELEGRAM_TOKEN:
      TURNSTONE_PRIVACY_URL:
    volumes:
      - data:/data

  database:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: turnstone
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD in .env}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, because the server that first makes the database answers on the socket alone.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, turnstone]
      interval: 5s
      retries: 12

volumes:
  data:
  database:
