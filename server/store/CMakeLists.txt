vitrine_folder(store PUBLIC vitrine_show)
