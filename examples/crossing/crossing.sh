# Godot 3 cannot open a pipe as a file, so this reads each request, and starts Godot with it in a variable.
while IFS= read -r request; do
    # grep drops the engine's banner, and fails if no reply came.
    REQUEST=$request "${GODOT:-godot3-server}" --quit --script crossing.gd </dev/null | grep '^{' || exit 1
done
