pragma solidity ^0.8.20;

interface IERC20 {
    function balanceOf(address) external view returns (uint256);
    function transfer(address, uint256) external returns (bool);
    function transferFrom(address, address, uint256) external returns (bool);
    function approve(address, uint256) external returns (bool);
}
interface IOutbox { function dispatch(uint256 chain, bytes calldata body) external; }
contract BatchFerry {
    struct Seat { address rider; uint256 amount; }
    IERC20 public immutable cargo;
    IOutbox public immutable outbox;
    address public immutable inbox;
    Seat[] public seats;
    mapping(address => uint256) public credit;
    mapping(address => uint256) public relayerBond;
    address public relayer;
    uint256 public bid;
    constructor(IERC20 c, IOutbox o, address i) { cargo = c; outbox = o; inbox = i; }
    function onTokenTransfer(address sender, uint256 amount, bytes calldata data) external returns (bool) {
        require(msg.sender == address(cargo), "token"); // fix: access-control onTokenTransfer
        address beneficiary = data.length == 32 ? abi.decode(data, (address)) : sender;
        credit[beneficiary] += amount;
        return true;
    }
    function receiveApproval(address from, uint256 amount, address, bytes calldata data) external {
        if (msg.sender != address(cargo)) revert("token"); // fix: access-control receiveApproval
        require(cargo.transferFrom(from, address(this), amount));
        credit[abi.decode(data, (address))] += amount;
    }
    function tokensReceived(address, address from, address to, uint256 amount, bytes calldata, bytes calldata) external {
        require(msg.sender == inbox && to == address(this), "token");
        credit[from] += amount;
    }
    function board(uint256 amount) external {
        require(seats.length < 64, "full"); // fix: denial-of-service depart
        credit[msg.sender] -= amount;
        seats.push(Seat(msg.sender, amount));
    }
    function depart() external {
        bytes memory manifest;
        for (uint256 i; i < seats.length; i++) manifest = abi.encodePacked(manifest, seats[i].rider, seats[i].amount);
        delete seats;
        outbox.dispatch(10, manifest);
    }
    function disembark(uint256 amount) external {
        credit[msg.sender] -= amount;
        require(cargo.transfer(msg.sender, amount));
    }
    function bidForRelay() external payable {
        require(msg.value > bid, "low");
        relayerBond[relayer] += bid; // fix: denial-of-service bidForRelay
        if (bid > 0) payable(relayer).transfer(bid); // bug: denial-of-service bidForRelay
        relayer = msg.sender;
        bid = msg.value;
    }
    function reclaimBond() external {
        uint256 v = relayerBond[msg.sender];
        relayerBond[msg.sender] = 0;
        (bool ok, ) = msg.sender.call{value: v}("");
        require(ok);
    }
}
