#include "tools/serve/http_server.h"

#include <fmt/core.h>

#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/write.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/string_body.hpp>
#include <csignal>

#include "protocol/basics/text.h"
#include "tools/common/json.h"

namespace pentad::board {
namespace {

namespace asio = boost::asio;
namespace http = boost::beast::http;
using asio::ip::tcp;
using boost::system::error_code;

constexpr std::chrono::seconds kPatience{20};
constexpr int kMostConnections = 128;

// A response ends when the connection does, so it can be sent in parts as a search goes on.
constexpr std::string_view kHeaders =
    "Connection: close\r\n"
    "Cache-Control: no-store\r\n"
    "X-Content-Type-Options: nosniff\r\n"
    "Content-Security-Policy: default-src 'self'; frame-ancestors 'none'\r\n\r\n";

// Another site can point its own name at this machine, but cannot make a browser send one of these.
// The port may differ, as it does behind an ssh tunnel.
bool isThisMachine(std::string_view host) {
    const std::size_t colon = host.rfind(':');
    if (colon != std::string_view::npos && parseInteger(host.substr(colon + 1)))
        host = host.substr(0, colon);
    return host == "localhost" || host == "127.0.0.1" || host == "[::1]";
}

class Connection final : public Exchange, public std::enable_shared_from_this<Connection> {
public:
    Connection(tcp::socket socket, std::shared_ptr<void> ticket)
        : socket_(std::move(socket)), timer_(socket_.get_executor()), ticket_(std::move(ticket)) {}

    // The header alone decides whether the body is worth reading.
    void start(const HttpServer::Handler& handler, HttpServer::BodyLimit largestBody) {
        parser_.body_limit(UINT64_MAX);
        closeIfIdle();
        http::async_read_header(
            socket_, buffer_, parser_,
            [self = shared_from_this(), &handler, largestBody](error_code error,
                                                               std::size_t /*size*/) {
                self->path = error ? "" : std::string(self->parser_.get().target());
                self->path.erase(std::min(self->path.find('?'), self->path.size()));
                self->largestBody_ = largestBody(self->path);
                if (!error && self->parser_.content_length().value_or(0) > self->largestBody_)
                    error = http::error::body_limit;
                if (self->admit(error))
                    self->readBody(handler);
                else
                    self->watchForHangUp();
            });
    }

    void send(int status, std::string_view type, std::string text) override {
        asio::post(socket_.get_executor(), [self = shared_from_this(), status, type,
                                            text = std::move(text)] {
            if (!std::exchange(self->hasHeader_, true))
                self->unsent_ = fmt::format(
                    "HTTP/1.1 {} {}\r\nContent-Type: {}\r\n{}", status,
                    std::string(http::obsolete_reason(http::status(status))), type, kHeaders);
            self->unsent_ += text;
            self->flush();
        });
    }

    void finish() override {
        asio::post(socket_.get_executor(), [self = shared_from_this()] {
            self->isFinished_ = true;
            self->flush();
        });
    }

private:
    std::string header(http::field name) const {
        return lowerCase(std::string(parser_.get()[name]));
    }

    bool admit(error_code error) {
        const std::string origin = header(http::field::origin);
        isPost = !error && parser_.get().method() == http::verb::post;
        if (error == http::error::body_limit)
            refuse(*this, 413,
                   fmt::format("this request may have at most {} MB", largestBody_ >> 20));
        else if (error)
            refuse(*this, 400, "this is not an HTTP request");
        else if (!isThisMachine(header(http::field::host)))
            refuse(*this, 403, "the board answers only at localhost or 127.0.0.1");
        else if (!origin.empty() && origin != "http://" + header(http::field::host))
            refuse(*this, 403, "the board answers only its own page");
        else if (!isPost && parser_.get().method() != http::verb::get)
            refuse(*this, 405, "the board answers only GET and POST");
        else if (isPost && !header(http::field::content_type).starts_with("application/json"))
            refuse(*this, 415, "the content type must be application/json");
        else
            return true;
        return false;
    }

    void readBody(const HttpServer::Handler& handler) {
        parser_.body_limit(largestBody_);
        http::async_read(
            socket_, buffer_, parser_,
            [self = shared_from_this(), &handler](error_code error, std::size_t /*size*/) {
                self->timer_.cancel();
                self->watchForHangUp();
                self->body = std::move(self->parser_.get().body());
                if (self->admit(error))
                    handler(self);
            });
    }

    // Reading on also lets a client that is still sending see why it was refused.
    void watchForHangUp() {
        socket_.async_read_some(
            asio::buffer(ignored_),
            [self = shared_from_this()](error_code error, std::size_t /*size*/) {
                if (!error)
                    return self->watchForHangUp();
                self->hangUp.request_stop();
                self->timer_.cancel();
            });
    }

    void flush() {
        if (!sending_.empty())
            return;
        if (unsent_.empty() && isFinished_) {
            error_code ignored;
            socket_.shutdown(tcp::socket::shutdown_send, ignored);
        } else if (!unsent_.empty()) {
            sending_ = std::exchange(unsent_, "");
            asio::async_write(
                socket_, asio::buffer(sending_),
                [self = shared_from_this()](error_code /*error*/, std::size_t /*size*/) {
                    self->sending_.clear();
                    self->flush();
                });
        }
        if (isFinished_)
            closeIfIdle();
    }

    void closeIfIdle() {
        timer_.expires_after(kPatience);
        timer_.async_wait([weak = weak_from_this()](error_code error) {
            if (const auto self = weak.lock(); self && !error)
                self->socket_.close(error);
        });
    }

    tcp::socket socket_;
    asio::steady_timer timer_;
    std::shared_ptr<void> ticket_;
    boost::beast::flat_buffer buffer_;
    http::request_parser<http::string_body> parser_;
    std::array<char, 4096> ignored_{};
    std::size_t largestBody_ = 0;
    std::string unsent_;
    std::string sending_;
    bool hasHeader_ = false;
    bool isFinished_ = false;
};

}  // namespace

void refuse(Exchange& exchange, int status, std::string_view cause) {
    exchange.send(status, "application/json", toText(Json{{"error", cause}}) + "\n");
    exchange.finish();
}

struct HttpServer::State {
    asio::io_context events;
    asio::signal_set signals{events, SIGINT, SIGTERM};
    tcp::acceptor acceptor{events};
    std::shared_ptr<void> tickets = std::make_shared<int>();  // Each connection holds a copy.
    BodyLimit largestBody = nullptr;

    void accept(const Handler& handler) {
        acceptor.async_accept([this, &handler](error_code error, tcp::socket socket) {
            if (!error && tickets.use_count() <= kMostConnections)
                std::make_shared<Connection>(std::move(socket), tickets)
                    ->start(handler, largestBody);
            accept(handler);
        });
    }
};

HttpServer::HttpServer(int port, BodyLimit largestBody) : state_(std::make_unique<State>()) {
    state_->largestBody = largestBody;
#ifdef _WIN32
    constexpr bool kReusesAddress = false;  // There it would let two servers share the port.
#else
    constexpr bool kReusesAddress = true;
#endif
    try {
        state_->acceptor =
            tcp::acceptor(state_->events, {asio::ip::address_v4::loopback(), std::uint16_t(port)},
                          kReusesAddress);
    } catch (const boost::system::system_error& error) {
        throw std::runtime_error(
            fmt::format("cannot listen on port {}: {}. Choose another with --port", port,
                        error.code().message()));
    }
}

HttpServer::~HttpServer() = default;

int HttpServer::port() const {
    return state_->acceptor.local_endpoint().port();
}

void HttpServer::run(const Handler& handler) {
    state_->signals.async_wait(
        [this](error_code /*error*/, int /*signal*/) { state_->events.stop(); });
    state_->accept(handler);
    state_->events.run();
}

}  // namespace pentad::board
