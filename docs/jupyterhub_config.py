"""Ardoise for a whole school, on one Linux machine. jupyterhub.md explains how to install it.

Paths are relative to the folder from which the Hub is started, such as /srv/jupyterhub.
"""

c = get_config()  # noqa: F821

# Everyone signs in with the password of their own account on this machine.
c.JupyterHub.authenticator_class = "pam"
c.PAMAuthenticator.allowed_groups = {"teachers", "pupils"}

# Each server runs as its owner, so a pupil cannot read a teacher's files or the desk's key.
c.JupyterHub.spawner_class = "localprocess"

# Passwords cross the network. Pupils' servers check this certificate too, as their browsers do.
c.JupyterHub.bind_url = "https://:443"
c.JupyterHub.ssl_cert = "fullchain.pem"
c.JupyterHub.ssl_key = "privkey.pem"

# The rooms are in the teachers' servers, which carry on while the Hub restarts.
c.JupyterHub.cleanup_servers = False

# Signing in opens the games, with no notebook. A whole class starting at once takes a while.
c.Spawner.default_url = "/ardoise/app/menu"
c.Spawner.http_timeout = c.Spawner.start_timeout = 180

# Give memory back between lessons. Only play keeps a server up, so allow for a long pause.
c.Spawner.args = [
    "--MappingKernelManager.cull_idle_timeout=600",
    "--ServerApp.shutdown_no_activity_timeout=3600",
    "--LabApp.extension_manager=readonly",
]

# Without this line, each page follows its browser's language.
# c.Spawner.environment = {"ARDOISE_LANG": "fr"}
