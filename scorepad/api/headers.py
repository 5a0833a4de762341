"""The headers that every answer carries: the content security policy, and CORS."""

from flask import Response, request

from scorepad.api.endpoint import current_site

SAFETY_HEADERS = (
    (
        "Content-Security-Policy",
        "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; "
        "form-action 'self'; frame-ancestors 'none'",
    ),
    ("X-Content-Type-Options", "nosniff"),
    ("Referrer-Policy", "no-referrer"),
)
_CORS = (
    ("Access-Control-Allow-Methods", "GET, POST, PUT, PATCH, DELETE"),
    (
        "Access-Control-Allow-Headers",
        "Authorization, Content-Type, Idempotency-Key, If-Match, If-None-Match",
    ),
    ("Access-Control-Expose-Headers", "*"),
    ("Access-Control-Max-Age", "600"),
)


def add_headers(response: Response) -> Response:
    response.headers.extend(SAFETY_HEADERS)
    if request.path.startswith("/api/"):
        response.headers.setdefault("Cache-Control", "no-store")
        if allowed := current_site().settings.cors_origins:
            response.vary.add("Origin")
            if request.origin and (request.origin in allowed or "*" in allowed):
                response.headers["Access-Control-Allow-Origin"] = request.origin
                response.headers.extend(_CORS)
    return response
