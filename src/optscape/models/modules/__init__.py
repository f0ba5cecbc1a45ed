"""The torch modules of the networks. Only a job that trains or predicts imports them."""
