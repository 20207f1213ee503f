"""The notebook host: the ipywidgets that show screens, and the ipycanvas painter."""
