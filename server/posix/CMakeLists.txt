vitrine_folder(posix)
