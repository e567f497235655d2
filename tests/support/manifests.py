import json

from mdarisk.manifest import manifest_path


def read_manifest(output):
    return json.loads(manifest_path(output).read_text(encoding="utf-8"))
