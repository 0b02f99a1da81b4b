vitrine_folder(catalog PUBLIC vitrine_show Threads::Threads)
