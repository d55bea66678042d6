#include "gen/pipeline/readers.h"

#include "gen/dialect/dialect.h"
#include "gen/dialect/notebook.h"
#include "gen/latex/latex.h"

static const ReaderRow readers[] = {
    {is_markdown_name, source_load, dialect_read_volume},
    {is_notebook_name, notebook_load, dialect_read_volume},
    {is_latex_name, latex_load, latex_read_volume},
};

const ReaderRow *reader_of_file(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(readers); i++)
        if (readers[i].knows(name))
            return &readers[i];
    return &readers[0];
}
