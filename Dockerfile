# The shop, built and ready to start. It has no PostgreSQL of its own: set DATABASE_URL, as
# docker-compose.yml does.
FROM node:24-bookworm-slim

# A new volume takes its owner from the folder that it is mounted on.
RUN install -d -o node -g node -m 700 /data /backups \
  && install -d -o node -g node /app \
  && ln -s /app/launcher/bin/lbl-shop.mjs /usr/local/bin/lbl-shop

USER node
WORKDIR /app
COPY --chown=node:node . .
RUN lbl-shop build && npm cache clean --force

ENV HOST=0.0.0.0 PORT=8000 DATA_DIR=/data BACKUP_DIR=/backups
EXPOSE 8000

# The first start migrates the database before it answers.
HEALTHCHECK --interval=30s --timeout=15s --start-period=5m CMD ["lbl-shop", "health"]
CMD ["lbl-shop", "start"]
