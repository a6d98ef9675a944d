pragma solidity ^0.8.20;

contract BoxOffice {
    mapping(uint256 => address) public holder;
    uint256 public sold;
    uint256 public constant PRICE = 0.1 ether;
    uint256 private constant _NOT_ENTERED = 1;
    uint256 private constant _ENTERED = 2;
    uint256 private _status = _NOT_ENTERED;
    modifier nonReentrant() {
        require(_status != _ENTERED);
        _status = _ENTERED;
        _;
        _status = _NOT_ENTERED;
    }
    function buyTicket() external payable {
        require(msg.value == PRICE);
        holder[++sold] = msg.sender;
    }
    function giveTicket(uint256 id, address to) external nonReentrant {
        require(holder[id] == msg.sender);
        holder[id] = to;
    }
    function returnTicket(uint256 id) external nonReentrant { // fix: reentrancy returnTicket
    function returnTicket(uint256 id) external { // bug: reentrancy returnTicket
        require(holder[id] == msg.sender);
        (bool sent, ) = msg.sender.call{value: PRICE}("");
        require(sent);
        delete holder[id];
    }
}
