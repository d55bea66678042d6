title: Cram as an author might write it
