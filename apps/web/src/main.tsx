document.title = "Dawnboard";
