/* Writes a C file that holds the named files, for gen/util/embedded.h. Give the names sorted. */
#include <stdio.h>

static long write_array(int number, const char *path)
{
    FILE *file = fopen(path, "rb");
    if (!file)
        return -1;
    printf("static const char file%d[] = \"", number);
    long length = 0;
    for (int byte; (byte = getc(file)) != EOF;)
        printf(++length % 64 ? "\\%o" : "\\%o\"\n\"", byte);
    puts("\";");
    fclose(file);
    return length;
}

int main(int count, char **paths)
{
    puts("#include \"gen/util/embedded.h\"");
    for (int i = 1; i < count; i++) {
        if (write_array(i, paths[i]) < 0) {
            perror(paths[i]);
            return 1;
        }
    }
    puts("const EmbeddedFile embedded_files[] = {");
    for (int i = 1; i < count; i++)
        printf("{\"%s\", {file%d, sizeof file%d - 1}},\n", paths[i], i, i);
    puts("{0}};");
    return fflush(stdout) != 0;
}
