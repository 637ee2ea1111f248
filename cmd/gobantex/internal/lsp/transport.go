package lsp

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"log"

	"go.lsp.dev/jsonrpc2"
	"go.lsp.dev/protocol"
)

// This file keeps the connection alive, whatever a message holds.

type pipes struct {
	io.Reader
	io.Writer
}

func (pipes) Close() error { return nil }

// A patientStream answers a message that is no JSON-RPC, and reads on.
type patientStream struct{ jsonrpc2.Stream }

func (s patientStream) Read(ctx context.Context) (jsonrpc2.Message, int64, error) {
	for {
		message, size, err := s.Stream.Read(ctx)
		var failure *fs.PathError
		if err == nil || ctx.Err() != nil || errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, io.ErrClosedPipe) || errors.As(err, &failure) {
			return message, size, err
		}
		if _, err := s.Write(ctx, jsonrpc2.NewResponse(jsonrpc2.ID{}, nil, jsonrpc2.NewError(jsonrpc2.ParseError, err.Error()))); err != nil {
			return nil, 0, err
		}
	}
}

// A route takes the parameters of a message to its result, both in JSON.
type route func(ctx context.Context, parameters []byte) ([]byte, error)

func request[Parameters, Result any](answer func(context.Context, *Parameters) (Result, error)) route {
	return func(ctx context.Context, data []byte) ([]byte, error) {
		var parameters Parameters
		if err := protocol.Unmarshal(data, &parameters); err != nil {
			return nil, jsonrpc2.NewError(jsonrpc2.InvalidParams, err.Error())
		}
		result, err := answer(ctx, &parameters)
		if err != nil {
			return nil, err
		}
		return protocol.Marshal(result)
	}
}

func notification[Parameters any](act func(*Parameters)) route {
	return request(func(_ context.Context, parameters *Parameters) (*struct{}, error) {
		act(parameters)
		return nil, nil
	})
}

// handle runs on the reading goroutine, so messages keep their order until a route lets go of it.
func (s *server) handle(ctx context.Context, r *jsonrpc2.Request) (any, error) {
	method, isCall := r.Method(), r.IsCall()
	result, err := s.follow(ctx, method, r.Params())
	switch {
	case !isCall:
		return nil, nil // an error would end the connection
	case err != nil || result == nil:
		return nil, err
	}
	return jsonrpc2.RawMessage(result), nil
}

const serverNotInitialized = jsonrpc2.Code(-32002)

func (s *server) follow(ctx context.Context, method string, parameters []byte) (result []byte, err error) {
	defer func() {
		if fault := recover(); fault != nil {
			log.Println("gobantex:", fault)
			err = jsonrpc2.Errorf(jsonrpc2.InternalError, "gobantex has a fault: %v", fault)
		}
	}()
	switch {
	case method == "exit":
	case s.isShutDown.Load():
		return nil, jsonrpc2.NewError(jsonrpc2.InvalidRequest, "the server has been shut down")
	case method != "initialize" && !s.isInitialized.Load():
		return nil, jsonrpc2.NewError(serverNotInitialized, "the first request must be initialize")
	case method == "initialize" && s.isInitialized.Load():
		return nil, jsonrpc2.NewError(jsonrpc2.InvalidRequest, "the server has been initialized")
	case s.routes[method] == nil:
		return nil, jsonrpc2.NewError(jsonrpc2.MethodNotFound, method)
	}
	return s.routes[method](ctx, parameters)
}

// call asks the client, and decodes its answer.
func call[Parameters, Result any](ctx context.Context, conn jsonrpc2.Conn, method string, parameters *Parameters, result *Result) error {
	data, err := protocol.Marshal(parameters)
	if err != nil {
		return err
	}
	var answer jsonrpc2.RawMessage
	if _, err := conn.Call(ctx, method, jsonrpc2.RawMessage(data), &answer); err != nil {
		return err
	}
	return protocol.Unmarshal(answer, result)
}

func notify[Parameters any](conn jsonrpc2.Conn, method string, parameters *Parameters) {
	if data, err := protocol.Marshal(parameters); err == nil {
		_ = conn.Notify(context.Background(), method, jsonrpc2.RawMessage(data)) // the client has left
	}
}
