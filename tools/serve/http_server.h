#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <stop_token>
#include <string>

namespace pentad::board {

// One request and its response. The server has already refused any that did not come from this
// machine's own page.
class Exchange {
public:
    virtual ~Exchange() = default;

    bool isPost = false;
    std::string path;
    std::string body;
    std::stop_source hangUp;

    // These may be called from any thread. The first part that is sent sets the status and type.
    virtual void send(int status, std::string_view type, std::string text) = 0;
    virtual void finish() = 0;
};

// `{"error": ...}`, and the end of the response.
void refuse(Exchange& exchange, int status, std::string_view cause);

class HttpServer {
public:
    using BodyLimit = std::size_t (*)(std::string_view path);
    using Handler = std::function<void(const std::shared_ptr<Exchange>&)>;

    // Listens on the loopback address only. Throws std::runtime_error if it cannot.
    HttpServer(int port, BodyLimit largestBody);
    ~HttpServer();

    int port() const;

    // Until Ctrl-C. The handler runs on this thread.
    void run(const Handler& handler);

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace pentad::board
