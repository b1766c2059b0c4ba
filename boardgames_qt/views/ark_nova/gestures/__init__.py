"""What picking up, dropping and clicking mean in Ark Nova. The rules judge every one of them."""
