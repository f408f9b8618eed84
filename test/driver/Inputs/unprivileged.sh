# Runs a command for which permissions count. Root stays the owner of its files, but gives up its right to ignore them.
if [ "$(id -u)" = 0 ]; then
  exec setpriv --bounding-set=-all --inh-caps=-all "$@"
fi
exec "$@"
