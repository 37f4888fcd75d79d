suggest-once: catscout run --config "$TOOL_DATA_DIR/config.yaml"
suggest-always: catscout run --config "$TOOL_DATA_DIR/config.yaml" --follow
alive: catscout status --config "$TOOL_DATA_DIR/config.yaml" --alive 60
retrain: catscout retrain --config "$TOOL_DATA_DIR/config.yaml"
preflight: catscout check --config "$TOOL_DATA_DIR/config.yaml"
web: catscout serve --config "$TOOL_DATA_DIR/config.yaml" --host 0.0.0.0 --port "$PORT"
