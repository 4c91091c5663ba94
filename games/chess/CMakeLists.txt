discade_add_subfolders(.)
