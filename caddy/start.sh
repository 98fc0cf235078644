# Starts Caddy on the origin of PUBLIC_URL, which is what the shop takes it to mean. Caddy would
# read a last slash as "route only /", and answer every other path with an empty 200.
PUBLIC_URL=$(printf %s "$PUBLIC_URL" | tr -d '[:space:]' | tr A-Z a-z |
  sed -E 's|^(https?://[^/\\?#]+).*|\1|')
export PUBLIC_URL

# An update replaces the Caddyfile, but gives Compose no reason to restart this container.
exec caddy run --config "$(dirname "$0")/Caddyfile" --watch
