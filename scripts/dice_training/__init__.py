"""Makes the weights in ``resources/models`` from rendered scenes. It needs PyTorch, onnx and OpenCV."""
