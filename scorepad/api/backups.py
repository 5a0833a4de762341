from scorepad.api.endpoint import Routes

routes = Routes("backups", "Backups of the whole server, and tournaments as files.")
