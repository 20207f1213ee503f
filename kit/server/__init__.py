"""The server host: the routes and sockets of Jupyter Server, and the pages that it serves."""

# The teacher's pages, under the server's base URL.
APP_ROUTE = "ardoise/app/"
MENU_PAGE = f"{APP_ROUTE}menu"
DESK_PAGE = f"{APP_ROUTE}desk"
