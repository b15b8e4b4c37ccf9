"""A stand-in for the Hub on the loopback interface: enough for the real client to push and download."""

import base64
import hashlib
import json
import re
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import unquote, urlsplit


class Repo:
    status = None  # with its error code, in place of any answer
    cut_suffix = None  # such files stop halfway

    def __init__(self, private=False, files=None):
        self.private, self.commits, self.branches = private, {}, {}
        self.commit("main", files or {})

    def commit(self, branch, files):
        sha = hashlib.sha1(repr((len(self.commits), sorted(files.items()))).encode()).hexdigest()
        self.commits[sha], self.branches[branch] = files, sha
        return sha

    @property
    def files(self):
        return self.commits[self.branches["main"]]


class Handler(BaseHTTPRequestHandler):
    def log_message(self, *args):
        pass

    def reply(self, body, status=200, cut=False, **headers):
        body = body if isinstance(body, bytes) else json.dumps(body).encode()
        self.send_response(status)
        for name, value in {"Content_Length": len(body), **headers}.items():
            self.send_header(name.replace("_", "-"), str(value))
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(body[: len(body) // 2] if cut else body)

    def handle_request(self):
        path = unquote(urlsplit(self.path).path).removesuffix("/auth-check")
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        if path == "/api/validate-yaml":
            return self.reply({})
        if path == "/api/repos/create":
            asked = json.loads(body)
            name = f"{asked['organization']}/{asked['name']}"
            is_private = asked.get("private") or asked.get("visibility") == "private"
            self.server.repos.setdefault(name, Repo(bool(is_private)))
            return self.reply({"url": f"{self.server.url}/{'datasets/' * (asked.get('type') == 'dataset')}{name}"})
        match = re.fullmatch(r"/(?:api/)?(?:models/|datasets/)?([^/]+/[^/]+)(?:/([\w-]+)/([^/]+)/?(.*))?", path)
        repo = match and self.server.repos.get(match[1])
        if not repo or (repo.private and self.headers.get("Authorization") != "Bearer hf_test"):
            return self.reply({}, 404, X_Error_Code="RepoNotFound")
        if repo.status:
            return self.reply({}, repo.status[0], X_Error_Code=repo.status[1])
        name, action, revision, file = match[1], match[2], match[3] or "main", match[4]
        if action == "branch":
            repo.branches.setdefault(revision, repo.branches["main"])
        sha = repo.branches.get(revision, revision)
        if sha not in repo.commits:
            return self.reply({}, 404, X_Error_Code="RevisionNotFound")
        files = repo.commits[sha]
        if action == "preupload":
            asked = json.loads(body)["files"]
            return self.reply(
                {"files": [{"path": f["path"], "uploadMode": "regular", "shouldIgnore": False} for f in asked]}
            )
        if action == "commit":
            files = dict(files)
            for change in map(json.loads, body.splitlines()):
                if change["key"] == "file":
                    files[change["value"]["path"]] = base64.b64decode(change["value"]["content"])
                elif change["key"] == "deletedFile":
                    del files[change["value"]["path"]]
            sha = repo.commit(revision, files)
            return self.reply({"commitOid": sha, "commitUrl": f"{self.server.url}/{name}/commit/{sha}"})
        if action in ("tree", "paths-info"):
            inside = [path for path in files if path.startswith(file)]
            if not inside and file:
                return self.reply({}, 404, X_Error_Code="EntryNotFound")
            return self.reply(
                [{"type": "file", "path": p, "size": len(files[p]), "oid": etag(files[p])} for p in inside]
            )
        if action == "resolve":
            if file not in files:
                return self.reply({}, 404, X_Error_Code="EntryNotFound", X_Repo_Commit=sha)
            return self.reply(
                files[file], cut=file.endswith(repo.cut_suffix or ()), ETag=f'"{etag(files[file])}"', X_Repo_Commit=sha
            )
        siblings = [{"rfilename": path} for path in files]
        return self.reply({"id": name, "sha": sha, "private": repo.private, "siblings": siblings, "tags": []})

    do_GET = do_HEAD = do_POST = handle_request


def etag(content):
    return hashlib.sha1(b"blob %d\0%b" % (len(content), content)).hexdigest()


@contextmanager
def serve():
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.repos, server.url = {}, f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
