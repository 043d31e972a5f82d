"""What a picture shows, worked out once for both matplotlib and the browser."""
