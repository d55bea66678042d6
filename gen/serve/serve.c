/* One thread watches and answers, while another rebuilds. A request made after a save waits a
 * moment for the new page, and otherwise gets the last one. */
#include "gen/serve/serve.h"

#include "gen/report/terminal.h"
#include "gen/serve/answer.h"
#include "gen/serve/watch.h"
#include "gen/util/files.h"

#include <arpa/inet.h>
#include <errno.h>
#include <microhttpd.h>
#include <poll.h>
#include <signal.h>
#include <time.h>
#include <unistd.h>

/* Between looks at the files there is at least this pause, and this many times what a look took. */
static const double least_pause = 0.25, pause_per_look = 20;
/* How long requests wait for a rebuild, and the address for the first build. In milliseconds. */
enum { PATIENCE = 300, FIRST_PATIENCE = 5000 };

static volatile sig_atomic_t is_interrupted;

typedef struct Server {
    Preview preview;
    struct MHD_Daemon *daemon;
    int bell; /* the end that is read */
    double next_look;
} Server;

static void interrupt(int signal_number)
{
    (void)signal_number;
    is_interrupted = true;
}

static double now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

static enum MHD_Result respond(void *preview, struct MHD_Connection *connection, const char *path,
                               const char *method, const char *version, const char *upload,
                               size_t *upload_size, void **request)
{
    (void)version;
    (void)upload;
    (void)upload_size;
    (void)request;
    const char *host = MHD_lookup_connection_value(connection, MHD_HEADER_KIND, "Host");
    Answer answer = answer_request(preview, method, host, path);
    const char *body = buffer_string(&answer.body);
    struct MHD_Response *response =
        MHD_create_response_from_buffer(answer.body.length, (void *)body, MHD_RESPMEM_MUST_COPY);
    MHD_add_response_header(response, "Content-Type", answer.type);
    MHD_add_response_header(response, "Cache-Control", "no-store");
    MHD_add_response_header(response, "X-Content-Type-Options", "nosniff");
    if (answer.code == MHD_HTTP_FOUND)
        MHD_add_response_header(response, "Location", body);
    enum MHD_Result result = MHD_queue_response(connection, answer.code, response);
    MHD_destroy_response(response);
    buffer_free(&answer.body);
    return result;
}

static void report(Build *build)
{
    terminal_print_problems(&build->problems);
    Survey survey = survey_of_site(&build->arena, build->site);
    Buffer text = {0};
    terminal_add_summary(&text, &survey, &build->problems, build->reused_count);
    terminal_print(stdout, &text);
}

/* Takes the rebuild, if it ends within the time. */
static void take_rebuild(Server *server, int milliseconds)
{
    Preview *preview = &server->preview;
    char sound;
    if (!preview->rebuild || poll(&(struct pollfd){server->bell, POLLIN}, 1, milliseconds) <= 0 ||
        read(server->bell, &sound, 1) != 1)
        return;
    if (preview_take(preview))
        report(preview->latest);
    else
        server->next_look = 0;
}

static void look(Server *server, int patience)
{
    double start = now();
    bool has_changed = preview_look(&server->preview);
    double pause = has_changed ? 0 : pause_per_look * (now() - start);
    server->next_look = now() + (pause > least_pause ? pause : least_pause);
    if (has_changed)
        take_rebuild(server, patience);
}

static void take_turn(Server *server)
{
    int watch = server->preview.watch;
    fd_set reading, writing, failing;
    FD_ZERO(&reading);
    FD_ZERO(&writing);
    FD_ZERO(&failing);
    int highest = watch > server->bell ? watch : server->bell;
    FD_SET(server->bell, &reading);
    if (watch >= 0)
        FD_SET(watch, &reading);
    MHD_get_fdset(server->daemon, &reading, &writing, &failing, &highest);
    MHD_UNSIGNED_LONG_LONG milliseconds = (MHD_UNSIGNED_LONG_LONG)(1000 * least_pause), sooner;
    if (MHD_get_timeout(server->daemon, &sooner) == MHD_YES && sooner < milliseconds)
        milliseconds = sooner;
    struct timeval wait = {0, (suseconds_t)milliseconds * 1000};
    if (select(highest + 1, &reading, &writing, &failing, &wait) < 0)
        return;
    bool has_notice = watch >= 0 && FD_ISSET(watch, &reading);
    if (has_notice)
        watch_settle(watch);
    take_rebuild(server, 0);
    if (has_notice || now() >= server->next_look)
        look(server, PATIENCE);
    MHD_run_from_select(server->daemon, &reading, &writing, &failing);
}

static bool listen_on(Server *server, unsigned port)
{
    struct sockaddr_in loopback = {.sin_family = AF_INET,
                                   .sin_port = htons((uint16_t)port),
                                   .sin_addr = {htonl(INADDR_LOOPBACK)}};
    server->daemon = MHD_start_daemon(MHD_NO_FLAG, (uint16_t)port, NULL, NULL, respond,
                                      &server->preview, MHD_OPTION_SOCK_ADDR, &loopback,
                                      MHD_OPTION_CONNECTION_TIMEOUT, 60U, MHD_OPTION_END);
    if (!server->daemon)
        fprintf(stderr, "surely: error: cannot listen on port %u: %s; choose another with --port\n",
                port, strerror(errno));
    return server->daemon != NULL;
}

Status command_serve(const char *root, unsigned port, const BuildOptions *options)
{
    if (!path_is_folder(root)) {
        fprintf(stderr, "%s: error: there is no such folder\n", root);
        return STATUS_BAD_INPUT;
    }
    Server server = {{root, *options}};
    server.preview.options.stays_in_memory = true;
    if (!listen_on(&server, port))
        return STATUS_BAD_INPUT;
    signal(SIGPIPE, SIG_IGN);
    int bell[2];
    if (pipe(bell) != 0) {
        fprintf(stderr, "surely: error: cannot start the preview: %s\n", strerror(errno));
        MHD_stop_daemon(server.daemon);
        return STATUS_BAD_INPUT;
    }
    server.bell = bell[0];
    server.preview.bell = bell[1];
    server.preview.watch = watch_open();
    look(&server, FIRST_PATIENCE);
    /* A second interrupt ends even a rebuild that waits for Lean. */
    struct sigaction stop = {.sa_handler = interrupt, .sa_flags = SA_RESETHAND};
    sigaction(SIGINT, &stop, NULL);
    sigaction(SIGTERM, &stop, NULL);
    printf("Serving http://127.0.0.1:%u/ (Ctrl-C stops)\n",
           MHD_get_daemon_info(server.daemon, MHD_DAEMON_INFO_BIND_PORT)->port);
    fflush(stdout);
    while (!is_interrupted)
        take_turn(&server);
    MHD_stop_daemon(server.daemon);
    preview_free(&server.preview);
    if (server.preview.watch >= 0)
        close(server.preview.watch);
    close(bell[0]);
    close(bell[1]);
    return STATUS_OK;
}
